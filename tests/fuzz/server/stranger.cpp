#include "tests/fuzz/server/stranger.hpp"

#include <google/protobuf/unknown_field_set.h>

#include "common/fair/proof.hpp"

namespace catfish::testing {

void Stranger::send_bytes(std::string_view bytes) {
  if (!is_connected()) {
    read_what_arrived();
    connection_ = sim_->connect();
  }
  connection_->up = bytes;
  sim_->carry_up(*connection_);
}

void Stranger::send_request(int kind, std::string_view fields) {
  // As an unknown field the bytes go out unchecked, and the server reads them as that kind.
  v1::ClientMessage request;
  v1::AnswerClaim known;
  if (kind == v1::ClientMessage::kAnswerClaim) {
    read_what_arrived();
    known.set_code(claim_code_);
  }
  v1::ClientMessage::GetReflection()->MutableUnknownFields(&request)->AddLengthDelimited(
      kind, known.SerializeAsString().append(fields));
  send(request);
}

void Stranger::hang_up() {
  if (!is_connected()) return;
  connection_->client_hung_up = true;
  sim_->carry_up(*connection_);
}

void Stranger::say_hello(std::string_view fields) {
  read_what_arrived();
  // The old connection stays open, so that the server has to replace it.
  connection_ = sim_->connect();
  v1::Hello hello;
  hello.set_protocol_version(kProtocolVersion);
  hello.set_name(std::string(1, name_));
  hello.set_resume_token(token_);
  if (fields == kAsTheHost) {
    hello.set_host_key(kFuzzedHostKey);
    for (const std::string& name : Features::all().names()) hello.add_features(name);
    fields = {};
  }
  send_request(v1::ClientMessage::kHello, hello.SerializeAsString().append(fields));
}

void Stranger::play() {
  read_what_arrived();
  v1::ClientMessage request;
  request.mutable_play()->set_move_number(moves_ + 1);
  send(request);
}

void Stranger::commit_to_a_secret() {
  read_what_arrived();
  v1::ClientMessage request;
  request.mutable_ready()->set_commitment(fair::commitment_to(
      fair::party_of(seat_in_next_deal_), std::string(fair::kSecretSize, name_)));
  send(request);
}

void Stranger::reveal_the_secret() {
  v1::ClientMessage request;
  request.mutable_reveal_secret()->set_secret(std::string(fair::kSecretSize, name_));
  send(request);
}

void Stranger::send(const v1::ClientMessage& request) {
  if (!is_connected()) say_hello();
  connection_->up = wire::frame(request);
  sim_->carry_up(*connection_);
}

void Stranger::read_what_arrived() {
  if (!connection_) return;
  for (const v1::ServerMessage& message : messages_in(std::exchange(connection_->down, {}))) {
    if (message.has_welcome()) token_ = message.welcome().resume_token();
    if (message.has_card_played()) moves_ = message.card_played().move_number();
    if (!message.has_match_view()) continue;
    const v1::MatchView& view = message.match_view();
    moves_ = view.moves();
    claim_code_ = view.claim().code();
    // A rematch swaps the seats.
    const bool leads = (view.your_seat() == v1::SEAT_FIRST) != view.has_result();
    seat_in_next_deal_ = leads ? Seat::First : Seat::Second;
  }
}

}  // namespace catfish::testing
