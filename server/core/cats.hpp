#pragma once

#include "server/core/cat_question.hpp"
#include "server/core/server_state.hpp"

/// The computer players that the server runs.
namespace catfish::server {

void call_cat(ServerState& state, Client& client, const v1::CallCat& request);

/// Makes some of the moves that are due and need no thought.
void make_forced_moves(ServerState& state);
/// The next choice that is due. There is no other until take_cat_answer().
std::optional<CatQuestion> next_cat_question(ServerState& state);
/// Lays the card, unless the match has moved on, paused or ended meanwhile.
void take_cat_answer(ServerState& state, const CatQuestion& question, std::uint32_t choice);

}  // namespace catfish::server
