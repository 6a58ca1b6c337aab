#pragma once

#include <compare>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

#include "catfish/v1/host.pb.h"

/// Who a result belongs to: a secret that a device keeps, and a name.
namespace catfish::server {

inline constexpr std::size_t kPersonIdSize = 8;

/// Ordered by name first, so that those who share one are neighbours.
struct Person {
  std::string name;
  std::string id;  ///< From person_id(). Empty for someone who is only a name.

  friend auto operator<=>(const Person&, const Person&) = default;
};

/// All that decides whether two players are rivals.
struct Identity {
  Person person;
  std::string device;  ///< From device_id().
  v1::Role role = v1::ROLE_UNSPECIFIED;

  friend bool operator==(const Identity&, const Identity&) = default;
};

/// Neither gives the secret away, and both are empty if it is.
std::string person_id(std::string_view secret, std::string_view name);
std::string device_id(std::string_view secret);

inline bool is_person_id(std::string_view id) {
  return id.empty() || id.size() == kPersonIdSize;
}
std::string person_hex(std::string_view id);
/// Such as "7F3A". It grows by as much as it takes to differ from the tag of `other_id`.
std::string person_tag(std::string_view id, std::string_view other_id);

/// The tag that tells `who` from the others of that name in a map keyed by Person. Empty if there
/// are none. `who` need not be in the map.
template <typename Map>
std::string tag_among(const Map& people, const Person& who) {
  std::string tag;
  if (who.id.empty()) return tag;
  const auto tell_from = [&](const Person& neighbour) {
    if (neighbour.name != who.name) return;
    std::string needed = person_tag(who.id, neighbour.id);
    if (needed.size() > tag.size()) tag = std::move(needed);
  };
  const auto [first, last] = people.equal_range(who);
  if (first != people.begin()) tell_from(std::prev(first)->first);
  if (last != people.end()) tell_from(last->first);
  return tag;
}

}  // namespace catfish::server
