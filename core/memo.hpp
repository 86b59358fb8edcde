// Remembers what is costly to make and depends only on its key.
#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace everstreet {

/// Any thread may use it. When it is full it forgets everything, and what it has handed out stays valid.
template <class Key, class Value, std::size_t Most>
class Memo {
 public:
  template <class Make>
  std::shared_ptr<const Value> get(const Key& key, Make make) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = values_.find(key); known != values_.end()) return known->second;
    if (values_.size() >= Most) values_.clear();
    return values_.emplace(key, std::shared_ptr<const Value>(new Value(make()))).first->second;
  }

 private:
  std::mutex mutex_;
  std::map<Key, std::shared_ptr<const Value>> values_;
};

}  // namespace everstreet
