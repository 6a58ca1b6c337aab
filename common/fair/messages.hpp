#pragma once

#include "catfish/v1/record.pb.h"
#include "common/fair/record.hpp"

/// Proofs and records to messages and back. Every read() throws wire::Invalid.
namespace catfish::fair {

void write(const Transcript& transcript, v1::Transcript& out);
void write(const Proof& proof, v1::Proof& out);
void write(const Record& record, v1::Record& out);

Transcript read(const v1::Transcript& transcript);
Proof read(const v1::Proof& proof);
Record read(const v1::Record& record);

/// A player's name from someone we don't trust, made safe to show.
std::string read_name(const std::string& name);

}  // namespace catfish::fair
