find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

everstreet_folder(core)
target_include_directories(everstreet_core SYSTEM PUBLIC ${RANDOM123_INCLUDE_DIR})
target_link_libraries(everstreet_core PUBLIC glm::glm fmt::fmt Threads::Threads)
