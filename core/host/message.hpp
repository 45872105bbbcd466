// The private protocol between a front end and its worker. Both are always of one build.
#pragma once

#include <optional>

#include "core/base/diagnostic.hpp"

namespace biotope::host {

/// The bytes are those of a MessageBuffer, and last until more is appended to it.
struct Message {
    enum class Sort : std::uint8_t { of_the_job, fault };

    Sort sort = Sort::of_the_job;
    std::string_view bytes{};
};

/// What a job threw. It is the last thing that its worker sends.
struct Fault {
    enum class Blame { input, plugin, neither };

    Blame blame = Blame::neither;
    base::Diagnostic diagnostic{};

    static Fault of(const std::exception& thrown);
    /// Throws base::Refused, PluginFailure or base::Failed.
    [[noreturn]] void raise() const;
};

[[noreturn]] void fail_on_unexpected_message();

inline constexpr std::size_t frame_header_size = 13;

/// What goes through the pipe. The bytes start with room for a header, so that a large message need not be copied.
std::string frame(std::string bytes, Message::Sort sort = Message::Sort::of_the_job);

/// Collects what is read from a pipe, and takes whole messages out of it.
class MessageBuffer {
public:
    void append(std::string_view bytes);
    /// The next message, if all of it is there. Throws std::runtime_error if the bytes are not messages.
    std::optional<Message> take();

private:
    std::string bytes_;
    std::size_t taken_ = 0;
};

}  // namespace biotope::host
