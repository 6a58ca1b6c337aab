#include "server/core/guests.hpp"

#include <algorithm>
#include <tuple>

#include "server/core/persons.hpp"

namespace catfish::server {
namespace {

constexpr Duration kListedAfterLeaving = std::chrono::minutes(10);
constexpr std::size_t kMostDeparted = 200;
constexpr int kForgottenAtOnce = 4;
constexpr std::ptrdiff_t kNamesakesEachWay = 4;

using NameOrder = std::tuple<const std::string&, ShortId, GuestId>;

NameOrder name_order(const Guest* guest) {
  return {guest->name, guest->person, guest->id};
}

std::vector<Guest*>::const_iterator first_from(const std::vector<Guest*>& sorted,
                                               const NameOrder& wanted) {
  return std::ranges::partition_point(sorted,
                                      [&](const Guest* one) { return name_order(one) < wanted; });
}

}  // namespace

Guest& Guests::add(GuestId id, std::string name) {
  Guest& guest = by_id_[id] = {.id = id, .name = std::move(name)};
  by_name_.insert(first_from(by_name_, name_order(&guest)), &guest);
  return guest;
}

void Guests::remove(Guest& guest) {
  if (guest.departure) departed_.erase(guest.departure->in_line);
  if (guest.client != nullptr) guest.client->guest = nullptr;
  by_name_.erase(first_from(by_name_, name_order(&guest)));
  const GuestId id = guest.id;
  by_id_.erase(id);
}

Guest* Guests::find(GuestId id) {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

void Guests::connect(Guest& guest, Client& client) {
  if (guest.departure) departed_.erase(std::exchange(guest.departure, nullptr)->in_line);
  if (guest.client != nullptr) guest.client->guest = nullptr;
  guest.client = &client;
  client.guest = &guest;
}

void Guests::disconnect(Guest& guest, Departure departure) {
  if (guest.client != nullptr) std::exchange(guest.client, nullptr)->guest = nullptr;
  departure.in_line = departed_.insert(departed_.end(), guest.id);
  guest.departure = std::make_unique<Departure>(std::move(departure));
}

void Guests::set_person(Guest& guest, std::string name, ShortId person) {
  if (guest.name == name && guest.person == person) return;
  by_name_.erase(first_from(by_name_, name_order(&guest)));
  guest.name = std::move(name);
  guest.person = person;
  by_name_.insert(first_from(by_name_, name_order(&guest)), &guest);
}

void Guests::forget_some(Time now, const HoldsSeat& holds_seat) {
  for (int seen = 0; seen < kForgottenAtOnce && !departed_.empty(); ++seen) {
    Guest& earliest = by_id_.at(departed_.front());
    if (departed_.size() <= kMostDeparted && now - earliest.departure->at < kListedAfterLeaving) {
      return;
    }
    if (holds_seat(earliest)) {
      earliest.departure->at = now;
      departed_.splice(departed_.end(), departed_, departed_.begin());
    } else {
      remove(earliest);
    }
  }
}

std::vector<Guest*> Guests::namesakes(const std::string& name, ShortId person) const {
  const auto middle = first_from(by_name_, {name, person, 0});
  std::vector<Guest*> found;
  std::copy_if(middle - std::min(kNamesakesEachWay, middle - by_name_.begin()),
               middle + std::min(kNamesakesEachWay, by_name_.end() - middle),
               std::back_inserter(found), [&](const Guest* one) { return one->name == name; });
  return found;
}

std::string Guests::tag_of(const std::string& name, ShortId person) const {
  std::string tag;
  if (person.empty()) return tag;
  const auto tell_from = [&](const Guest* neighbour) {
    // Both tags are prefixes of the person's id in hex, so std::max picks the longer.
    if (neighbour->name == name && neighbour->role != v1::ROLE_COMMAND) {
      tag = std::max(tag, person_tag(person.bytes(), neighbour->person.bytes()));
    }
  };
  const auto first = first_from(by_name_, {name, person, 0});
  const auto last = first_from(by_name_, {name, person, UINT64_MAX});
  if (first != by_name_.begin()) tell_from(*std::prev(first));
  if (last != by_name_.end()) tell_from(*last);
  return tag;
}

}  // namespace catfish::server
