// What genes mean, and a genome decoded once so that a turn only follows a table.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace selection {

/// What a cell holds: 0, or 1 + the index of its kind in the layout. Saved as it is.
enum class Thing : std::uint8_t { nothing, creature, food, poison };

using Gene = std::uint16_t;
using Genome = std::vector<Gene>;

enum class Command : std::uint8_t { move, grab, look, jump };

constexpr Command command_of(Gene gene) { return gene < 24 ? static_cast<Command>(gene / 8) : Command::jump; }
/// An index into biotope::moore.
constexpr int direction_of(Gene gene) { return gene % 8; }

/// How far the pointer advances when a command meets this.
constexpr int advance_for(Thing met) {
    constexpr std::array<int, 4> advances{4, 2, 3, 1};
    return advances[static_cast<std::size_t>(met)];
}

/// All that happens from one gene on: the jumps that start there, if any, and then the command that they lead to.
struct alignas(16) Instruction {
    std::array<std::int16_t, 4> advances{};  ///< how far the pointer goes, by the Thing that the command meets
    std::int16_t first_jump = 0;             ///< how far just one jump takes it, for a turn that ends on the way
    std::uint8_t commands = 0;               ///< how many that is in all
    std::uint8_t direction = 0;
    Command command = Command::jump;  ///< still a jump if the chain is very long, or endless

    const Instruction* after(Thing met) const { return this + advances[static_cast<std::size_t>(met)]; }
    const Instruction* after_one_jump() const { return this + first_jump; }
};

/// An Instruction for each gene.
std::vector<Instruction> compile(const Genome& genome);

}  // namespace selection
