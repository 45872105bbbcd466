#include "program.hpp"

namespace selection {

std::vector<Instruction> compile(const Genome& genome) {
    // Bounds the work for a genome that loops. A turn that has commands to spare goes on from where this stopped.
    constexpr int longest_chain = 16;
    const auto length = static_cast<int>(genome.size());
    const auto distance = [length](int from, int to) {
        return static_cast<std::int16_t>((to < length ? to : to % length) - from);
    };

    std::vector<Instruction> program(length);
    for (int at = 0; at < length; ++at) {
        program[at].first_jump = static_cast<std::int16_t>((at + genome[at]) % length - at);
    }
    for (int start = 0; start < length; ++start) {
        Instruction& instruction = program[start];
        int at = start;
        for (instruction.commands = 1; instruction.commands < longest_chain; ++instruction.commands) {
            if (command_of(genome[at]) != Command::jump) break;
            at += program[at].first_jump;
        }
        instruction.command = command_of(genome[at]);
        instruction.direction = static_cast<std::uint8_t>(direction_of(genome[at]));
        for (std::size_t met = 0; met < instruction.advances.size(); ++met) {
            const bool jumps = instruction.command == Command::jump;
            instruction.advances[met] =
                distance(start, at + (jumps ? genome[at] : advance_for(static_cast<Thing>(met))));
        }
    }
    return program;
}

}  // namespace selection
