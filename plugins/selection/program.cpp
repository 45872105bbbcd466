#include "program.hpp"

namespace selection {

std::vector<Instruction> compile(const Genome& genome) {
    // Bounds the work for a genome that loops. A turn that has commands to spare goes on from where this stopped.
    constexpr int longest_chain = 16;
    const auto length = static_cast<std::uint32_t>(genome.size());
    const auto wrapped = [length](std::uint32_t at) {
        return static_cast<std::uint16_t>(at < length ? at : at % length);
    };

    std::vector<Instruction> program(length);
    for (std::uint32_t at = 0; at < length; ++at) program[at].first_jump = wrapped(at + genome[at]);
    for (std::uint32_t start = 0; start < length; ++start) {
        Instruction& instruction = program[start];
        std::uint32_t at = start;
        for (instruction.commands = 1; instruction.commands < longest_chain; ++instruction.commands) {
            if (command_of(genome[at]) != Command::jump) break;
            at = program[at].first_jump;
        }
        instruction.command = command_of(genome[at]);
        instruction.direction = static_cast<std::uint8_t>(direction_of(genome[at]));
        for (std::size_t met = 0; met < instruction.next.size(); ++met) {
            instruction.next[met] = instruction.command == Command::jump
                                        ? program[at].first_jump
                                        : wrapped(at + advance_for(static_cast<Thing>(met)));
        }
    }
    return program;
}

}  // namespace selection
