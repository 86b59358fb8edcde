// A small SUMO network as text, and the real ones that Debian's sumo-tools holds.
#pragma once

#include <filesystem>
#include <string>

namespace everstreet {

inline const std::filesystem::path sumo_tools = "/usr/share/sumo/tools";
inline const std::filesystem::path berlin_file = sumo_tools / "game/DRT/osm.net.xml";
inline const std::filesystem::path bologna_file =
    sumo_tools / "sumolib/scenario/scenarios/RealWorld/joined/joined_buslanes.net.xml";

/// A street from west to east with a bus lane, sidewalks and a crossing, which a side street joins from the south.
inline const std::string small_network = R"(<?xml version="1.0" encoding="UTF-8"?>
<net version="1.9">
  <edge id=":mid_0" function="internal"><lane id=":mid_0_0" index="0" speed="6" shape="1.6,-12 2,-6 4,-3"/></edge>
  <edge id=":mid_3" function="internal"><lane id=":mid_3_0" index="0" speed="6" shape="4,-3 7,-1.8 10,-1.6"/></edge>
  <edge id=":mid_1" function="internal">
    <lane id=":mid_1_0" index="0" allow="bus" speed="13.89" shape="-10,-4.8 10,-4.8"/>
    <lane id=":mid_1_1" index="1" speed="13.89" shape="-10,-1.6 10,-1.6"/>
  </edge>
  <edge id=":mid_c0" function="crossing">
    <lane id=":mid_c0_0" index="0" allow="pedestrian" speed="1" width="4" shape="3.2,-9.5 0,-9.5"/>
  </edge>
  <edge id=":mid_w0" function="walkingarea"><lane id=":mid_w0_0" index="0" speed="1" shape="4,-8 10,-8 4,-12"/></edge>
  <edge id="in" from="west" to="mid">
    <lane id="in_0" index="0" allow="pedestrian" speed="2" width="2" shape="-200,-7.4 -10,-7.4"/>
    <lane id="in_1" index="1" allow="bus" speed="13.89" shape="-200,-4.8 -10,-4.8"/>
    <lane id="in_2" index="2" disallow="pedestrian bicycle" speed="13.89" shape="-200,-1.6 -10,-1.6"/>
  </edge>
  <edge id="out" from="mid" to="east">
    <lane id="out_0" index="0" allow="pedestrian" speed="2" width="2" shape="10,-7.4 200,-7.4"/>
    <lane id="out_1" index="1" allow="bus" speed="13.89" shape="10,-4.8 200,-4.8"/>
    <lane id="out_2" index="2" speed="8.33" shape="10,-1.6 200,-1.6"/>
  </edge>
  <edge id="side" from="south" to="mid"><lane id="side_0" index="0" speed="8.33" shape="1.6,-200 1.6,-12"/></edge>
  <edge id="tram" from="west" to="east"><lane id="tram_0" index="0" allow="tram" speed="14" shape="-200,5 200,5"/></edge>
  <tlLogic id="mid" type="static" programID="0" offset="5">
    <phase duration="20" state="rGGG"/>
    <phase duration="3" state="ryyr"/>
    <phase duration="17" state="grrr"/>
  </tlLogic>
  <junction id="west" type="dead_end" x="-200" y="0"/>
  <junction id="east" type="dead_end" x="200" y="0"/>
  <junction id="south" type="dead_end" x="0" y="-200"/>
  <junction id="mid" type="traffic_light" x="0" y="0" incLanes="side_0 in_0 in_1 in_2" intLanes=":mid_3_0 :mid_1_0 :mid_1_1">
    <request index="0" response="110" foes="110"/>
    <request index="1" response="000" foes="001"/>
    <request index="2" response="000" foes="001"/>
  </junction>
  <connection from="in" to="out" fromLane="1" toLane="1" via=":mid_1_0" tl="mid" linkIndex="1" dir="s"/>
  <connection from="in" to="out" fromLane="2" toLane="2" via=":mid_1_1" tl="mid" linkIndex="2" dir="s"/>
  <connection from="side" to="out" fromLane="0" toLane="2" via=":mid_0_0" tl="mid" linkIndex="0" dir="r"/>
  <connection from=":mid_0" to="out" fromLane="0" toLane="2" via=":mid_3_0" dir="r"/>
  <connection from=":mid_w0" to=":mid_c0" fromLane="0" toLane="0" tl="mid" linkIndex="3" dir="s"/>
</net>
)";

/// Replaces every occurrence.
inline std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != text.npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace everstreet
