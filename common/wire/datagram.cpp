#include "common/wire/datagram.hpp"

#include "common/wire/frame.hpp"

namespace catfish::wire {
namespace {

constexpr std::string_view kSearchMark = "CATFISH?";
constexpr std::string_view kAnnouncementMark = "CATFISH!";

template <typename Message>
std::optional<Message> read_marked(std::string_view datagram, std::string_view mark) {
  Message message;
  if (datagram.starts_with(mark) && parse(datagram.substr(mark.size()), message)) return message;
  return std::nullopt;
}

}  // namespace

std::string search_datagram(std::uint64_t nonce) {
  constexpr std::size_t kPaddingHeader = 3;
  v1::Search search;
  search.set_nonce(nonce);
  const std::size_t used = kSearchMark.size() + search.ByteSizeLong() + kPaddingHeader;
  search.mutable_padding()->resize(kSearchSize - used);
  return std::string(kSearchMark) + search.SerializeAsString();
}

std::string announcement_datagram(const v1::Announcement& announcement) {
  return std::string(kAnnouncementMark) + announcement.SerializeAsString();
}

std::optional<v1::Search> read_search(std::string_view datagram) {
  return read_marked<v1::Search>(datagram, kSearchMark);
}

std::optional<v1::Announcement> read_announcement(std::string_view datagram) {
  return read_marked<v1::Announcement>(datagram, kAnnouncementMark);
}

}  // namespace catfish::wire
