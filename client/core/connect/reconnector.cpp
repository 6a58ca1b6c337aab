#include "client/core/connect/reconnector.hpp"

#include <algorithm>

#include "catfish/v1/protocol.pb.h"

namespace catfish::client {
namespace {

constexpr std::size_t kMostWaiting = 200;

}  // namespace

void Reconnector::dial(Time now) {
  drop(false, now);
  stage_ = Stage::Dialling;
  give_up_at_ = now + timing::kDialLimit;
  output_.dial = true;
}

void Reconnector::connected(Time now) {
  stage_ = Stage::Open;
  sent_at_ = pinged_at_ = heard_at_ = now;
  reader_ = wire::FrameReader(kMaxServerFrame);
}

void Reconnector::drop(bool redial, Time now) {
  output_ = {.hang_up = output_.hang_up || stage_ != Stage::Down};
  stage_ = Stage::Down;
  waiting_.clear();
  redial_at_ = redial ? now + back_off_ : kNever;
  if (redial) back_off_ = std::min(2 * back_off_, timing::kLongestBackOff);
}

void Reconnector::send(const google::protobuf::MessageLite& request, Time now) {
  if (!is_open() || waiting_.size() >= kMostWaiting) return;
  waiting_.push_back(wire::frame(request));
  send_what_is_allowed(now);
}

void Reconnector::send_at_once(const google::protobuf::MessageLite& request, Time now) {
  if (!waiting_.empty()) return send(request, now);
  output_.bytes += wire::frame(request);
  sent_at_ = now;
}

void Reconnector::feed(std::string_view bytes, Time now) {
  heard_at_ = now;
  reader_.feed(bytes);
}

std::optional<ErrorCode> Reconnector::tick(Time now) {
  if (stage_ == Stage::Down && now >= redial_at_) dial(now);
  if (stage_ == Stage::Dialling && now >= give_up_at_) return ErrorCode::Unreachable;
  if (!is_open()) return std::nullopt;
  if (now - heard_at_ >= kSilenceLimit) return ErrorCode::Silence;
  send_what_is_allowed(now);
  // Also after hearing nothing, since not every request is answered.
  if (now - sent_at_ >= kPingInterval || now - std::max(heard_at_, pinged_at_) >= kPingInterval) {
    v1::ClientMessage ping;
    ping.mutable_ping();
    sent_at_ = pinged_at_ = now;
    send(ping, now);
  }
  return std::nullopt;
}

Time Reconnector::deadline() const {
  if (!is_open()) return stage_ == Stage::Down ? redial_at_ : give_up_at_;
  return std::min({heard_at_ + kSilenceLimit, sent_at_ + kPingInterval,
                   std::max(heard_at_, pinged_at_) + kPingInterval,
                   waiting_.empty() ? kNever : pace_.available_at()});
}

void Reconnector::send_what_is_allowed(Time now) {
  for (; !waiting_.empty() && pace_.take(now); waiting_.pop_front()) {
    output_.bytes += waiting_.front();
    sent_at_ = now;
  }
}

}  // namespace catfish::client
