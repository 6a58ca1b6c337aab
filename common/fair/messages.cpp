#include "common/fair/messages.hpp"

#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"
#include "common/wire/features.hpp"

namespace catfish::fair {
namespace {

void write_shares(const Shares& shares, v1::Shares& out) {
  out.set_server(shares.server);
  out.set_first(shares.players.first);
  out.set_second(shares.players.second);
}

Shares read_shares(const v1::Shares& shares) {
  return {shares.server(), {shares.first(), shares.second()}};
}

}  // namespace

void write(const Transcript& transcript, v1::Transcript& out) {
  out.set_match_id(transcript.match_id);
  wire::write(transcript.rules, *out.mutable_rules());
  out.set_first_name(transcript.names.first);
  out.set_second_name(transcript.names.second);
  out.set_preset(transcript.preset);
  write_shares(transcript.commitments, *out.mutable_commitments());
}

void write(const Proof& proof, v1::Proof& out) {
  write(proof.transcript, *out.mutable_transcript());
  write_shares(proof.secrets, *out.mutable_secrets());
}

void write(const Record& record, v1::Record& out) {
  out.set_format_version(Features().allow(record.rules) ? 1 : kNewestRecordVersion);
  out.set_match_id(record.match_id);
  out.set_server_name(record.server_name);
  out.set_ended_at(record.ended_at);
  out.set_first_name(record.names.first);
  out.set_second_name(record.names.second);
  wire::write(record.rules, *out.mutable_rules());
  out.set_preset(record.preset);
  wire::write(record.deal, *out.mutable_deal());
  out.set_moves(record.moves);
  wire::write(record.choices, *out.mutable_choices());
  out.set_winner(wire::write(record.outcome.winner));
  out.set_reason(wire::write(record.outcome.reason));
  if (record.proof) write(*record.proof, *out.mutable_proof());
}

Transcript read(const v1::Transcript& transcript) {
  return {.match_id = transcript.match_id(),
          .rules = wire::read(transcript.rules()),
          .names = {read_name(transcript.first_name()), read_name(transcript.second_name())},
          .preset = transcript.preset(),
          .commitments = read_shares(transcript.commitments())};
}

Proof read(const v1::Proof& proof) {
  return {read(proof.transcript()), read_shares(proof.secrets())};
}

Record read(const v1::Record& record) {
  const Rules rules = wire::read(record.rules());
  const Deal deal = wire::read(record.deal());
  return {.match_id = record.match_id(),
          .server_name = text::printable(record.server_name(), kMaxServerNameLength),
          .ended_at = valid_date_or_zero(record.ended_at()),
          .names = {read_name(record.first_name()), read_name(record.second_name())},
          .rules = rules,
          .preset = record.preset(),
          .deal = deal,
          .moves = record.moves(),
          .outcome = wire::read(record.winner(), record.reason()),
          .proof = record.has_proof() ? std::optional(read(record.proof())) : std::nullopt,
          .choices = wire::read_choices(record.choices(), deal, rules)};
}

std::string read_name(const std::string& name) {
  return text::printable(name, kMaxNameLength);
}

}  // namespace catfish::fair
