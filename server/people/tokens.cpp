#include "server/people/tokens.hpp"

#include <algorithm>

namespace catfish::server {
namespace {

constexpr const char* kTokensValue = "tokens";
constexpr PersonId kPersonIdsReserved = 50;
// A token is the person's id and the date, then random bytes, then the signature.
constexpr std::size_t kNumberSize = 5;
constexpr std::size_t kRandomSize = 12;
constexpr std::size_t kBodySize = 2 * kNumberSize + kRandomSize;

std::string number_bytes(std::uint64_t number) {
  std::string bytes;
  for (; bytes.size() < kNumberSize; number >>= 8U) bytes += static_cast<char>(number & 0xFFU);
  return bytes;
}

std::uint64_t number_at(const std::string& bytes, std::size_t start) {
  std::uint64_t number = 0;
  for (std::size_t index = start + kNumberSize; index > start; --index) {
    number = number << 8U | static_cast<unsigned char>(bytes[index - 1]);
  }
  return number;
}

}  // namespace

Tokens::Tokens(StoredValues& values, const Environment& environment)
    : values_(&values),
      environment_(&environment),
      stored_(values.take<v1::StoredTokens>(kTokensValue)),
      next_id_(std::max<PersonId>(stored_.next_guest(), 1)) {
  if (stored_.key().size() != fair::kAuthKeySize) {
    stored_.set_key(environment.entropy(fair::kAuthKeySize));
  }
}

PersonId Tokens::new_person_id() {
  if (next_id_ >= stored_.next_guest()) {
    stored_.set_next_guest(next_id_ + kPersonIdsReserved);
    values_->save(kTokensValue, stored_);
  }
  return next_id_++;
}

std::string Tokens::make(PersonId person) const {
  const std::string body = number_bytes(person) +
                           number_bytes(static_cast<std::uint64_t>(environment_->date())) +
                           environment_->entropy(kRandomSize);
  return body + signature_of(body);
}

std::optional<TokenContents> Tokens::read(const std::string& token) const {
  if (token.size() != kTokenSize) return std::nullopt;
  const std::string body = token.substr(0, kBodySize);
  if (!fair::equal_in_constant_time(token, body + signature_of(body))) return std::nullopt;
  const PersonId person = number_at(body, 0);
  // A store that was put back from a backup would give this id to someone else.
  if (!has_given(person)) return std::nullopt;
  return TokenContents{person, static_cast<UnixTime>(number_at(body, kNumberSize))};
}

std::string Tokens::signature_of(const std::string& body) const {
  return fair::auth_tag(stored_.key(), body).substr(0, kTokenSize - kBodySize);
}

}  // namespace catfish::server
