#include "scene/scenario/document/parse.hpp"

#include <fmt/core.h>
#include <yaml-cpp/anchor.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>
#include <utility>

#include "scene/scenario/document/read.hpp"

namespace everstreet {
namespace {

constexpr std::size_t max_expanded_bytes = 4 * max_document_bytes;

/// Builds the tree from the parser's events. yaml-cpp's own tree has no limits, and may hold cycles.
class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const Location& start, int line_count) : start_(start), latest_(start), line_count_(line_count) {}

  YamlNode take() { return std::exchange(root_, {}); }
  [[nodiscard]] const Location& latest() const { return latest_; }
  [[nodiscard]] Location locate(const YAML::Mark& mark) const {
    return {start_.source, start_.line > 0 ? std::clamp(mark.line + 1, 1, line_count_) : 0};
  }
  /// Where the innermost unfinished list or map began.
  [[nodiscard]] Location opening() const { return open_.empty() ? latest_ : open_.back().node.where; }

  void OnDocumentStart(const YAML::Mark& mark) override { latest_ = locate(mark); }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(begin(YamlNode::Kind::null, mark, ""), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode node = begin(tag == "?" ? YamlNode::Kind::word : YamlNode::Kind::string, mark, tag);
    node.text = value;
    bytes_ += value.size();
    add(std::move(node), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    latest_ = locate(mark);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) refuse(latest_, "", "an alias stands inside its own anchor; write the value out");
    charge(found->second, open_.size());
    YamlNode copy = found->second;
    copy.where = latest_;
    add(std::move(copy), YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({begin(YamlNode::Kind::list, mark, tag), anchor});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({begin(YamlNode::Kind::map, mark, tag), anchor});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    YamlNode node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::optional<YamlNode> key;       ///< Read, and waiting for its value.
    std::map<std::string, int> lines;  ///< Of the keys so far.
  };

  YamlNode begin(YamlNode::Kind kind, const YAML::Mark& mark, const std::string& tag) {
    latest_ = locate(mark);
    if (tag.size() > 1 && tag != "tag:yaml.org,2002:str") {
      refuse(latest_, "", fmt::format("the tag {} has no meaning here; remove it", in_quotes(tag)));
    }
    YamlNode node{.kind = kind, .where = latest_};
    charge(node, open_.size());
    return node;
  }

  void charge(const YamlNode& node, std::size_t depth) {
    if (depth > max_document_depth) {
      refuse(latest_, "", fmt::format("is nested more than {} deep; check the brackets", max_document_depth));
    }
    bytes_ += node.key.size() + node.text.size();
    if (++nodes_ > max_document_nodes || bytes_ > max_expanded_bytes) {
      refuse(latest_, "",
             fmt::format("holds more than {} values or 4 MiB of text once aliases are expanded; shorten it",
                         max_document_nodes));
    }
    for (const YamlNode& item : node.items) charge(item, depth + 1);
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    if (const YamlNode* merged = done.node.find("<<")) {
      const std::vector<YamlNode> sources = merged->is_list() ? merged->items : std::vector{*merged};
      done.node.erase("<<");
      for (const YamlNode& source : sources) {
        if (!source.is_map()) refuse(source.where, "<<", "only maps can be merged; write `<<: *anchor`");
        for (const YamlNode& item : source.items) {
          if (done.lines.emplace(item.key, item.where.line).second) done.node.items.push_back(item);
        }
      }
    }
    add(std::move(done.node), done.anchor);
  }

  void add(YamlNode node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = node;
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (parent.node.is_map() && !parent.key) {
      if (!node.is_scalar()) refuse(node.where, "", "a key is missing or is not a word; write `key: value`");
      const auto [first, fresh] = parent.lines.emplace(node.text, node.where.line);
      if (!fresh) {
        refuse(node.where, "",
               fmt::format("the key {} is repeated{}; keep one", in_quotes(node.text),
                           first->second > 0 ? fmt::format(" (first on line {})", first->second) : ""));
      }
      parent.key = std::move(node);
      return;
    }
    if (parent.key) {
      node.key = std::move(parent.key->text);
      node.where = parent.key->where;
      parent.key.reset();
    }
    parent.node.items.push_back(std::move(node));
  }

  Location start_;
  Location latest_;
  int line_count_;
  YamlNode root_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, YamlNode> anchors_;
  std::size_t nodes_ = 0;
  std::size_t bytes_ = 0;
};

/// JSON writers escape a character beyond U+FFFF as two surrogates, which yaml-cpp rejects. YAML has \U for it.
std::string join_surrogates(std::string_view text) {
  const auto escaped = [&](std::size_t at) {
    unsigned code = 0;
    if (at + 6 <= text.size() && text.substr(at, 2) == "\\u")
      std::from_chars(&text[at + 2], &text[at + 5] + 1, code, 16);
    return code;
  };
  std::string out;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (escaped(at) >> 10U == 0x36 && escaped(at + 6) >> 10U == 0x37) {
      out += fmt::format("\\U{:08x}", 0x10000 + ((escaped(at) & 0x3ffU) << 10U | (escaped(at + 6) & 0x3ffU)));
      at += 11;
      continue;
    }
    out += text[at];
    if (text.substr(at, 2) == "\\\\") out += text[++at];
  }
  return out;
}

/// Looks up to the line of an error for what people paste or type without seeing it.
void refuse_stray_marks(std::string_view text, const Location& where) {
  for (int number = 1; number <= where.line && !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));

    const Location here{where.source, number};
    const std::string_view words = line.substr(std::min(line.size(), line.find_first_not_of(" \t")));
    if (words.starts_with("//")) refuse(here, "", "// does not start a comment here; use #");
    if (words.starts_with("```")) refuse(here, "", "is a Markdown fence; remove the line");
    if (line.find("\xc2\xa0") < line.find_first_of("#\"'"))
      refuse(here, "", "holds a no-break space; type an ordinary space there");
  }
}

[[noreturn]] void refuse_syntax(const YAML::Exception& error, const TreeBuilder& builder, std::string_view text) {
  if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR || error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
    refuse(builder.latest(), "", "a quote that opens on or after this line is never closed; close it");
  }
  const Location where = builder.locate(error.mark);
  refuse_stray_marks(text, where);
  if (error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW || error.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW) {
    const int opened = builder.opening().line;
    refuse(where, "",
           fmt::format("syntax error in the brackets{}; add the missing comma, quote or closing bracket",
                       opened > 0 ? fmt::format(" that open on line {}", opened) : ""));
  }
  refuse(where, "",
         fmt::format("syntax error {}; check the indentation (spaces, not tabs), colons, quotes and brackets",
                     in_quotes(error.msg)));
}

}  // namespace

YamlNode parse_document(std::string_view bytes, const Location& start) {
  const std::string text = join_surrogates(decode_text(bytes, start));
  TreeBuilder builder(start, 1 + static_cast<int>(std::ranges::count(text, '\n')) - (text.ends_with('\n') ? 1 : 0));
  // yaml-cpp lets a quote run to the end of its input, but not over the mark that ends a document.
  std::istringstream stream(text + "\n...\n");
  try {
    YAML::Parser parser(stream);
    parser.HandleNextDocument(builder);
    YamlNode root = builder.take();
    // A closing `---` gives one empty document. A stray comma gives empty documents without end.
    for (int extra = 0; parser.HandleNextDocument(builder); ++extra) {
      const YamlNode more = builder.take();
      if (more.kind != YamlNode::Kind::null || extra > 0) {
        refuse(more.where, "", "text follows the end of the document; remove it, or check indentation and brackets");
      }
    }
    if (!root.where.source) root.where = start;
    return root;
  } catch (const YAML::Exception& error) {
    refuse_syntax(error, builder, text);
  }
}

}  // namespace everstreet
