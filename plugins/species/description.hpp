#pragma once

#include <biotope/rule_set.hpp>

#include "community.hpp"

namespace species {

using Setup = biotope::Setup<Params>;

/// All of the rule set that needs no world.
struct Description {
    using Params = species::Params;

    static biotope::About about();
    static void validate(const Setup& setup);
    static biotope::Layout layout(const Setup& setup);
};

}  // namespace species
