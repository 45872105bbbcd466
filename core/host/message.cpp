#include "core/host/message.hpp"

#include <utility>

#include "core/base/bytes.hpp"
#include "core/base/sentences/run.hpp"
#include "core/host/plugin.hpp"

namespace biotope::host {
namespace {

constexpr std::uint32_t mark = 0x706f7442;

}  // namespace

Fault Fault::of(const std::exception& thrown) {
    const Blame blame = dynamic_cast<const Refusal*>(&thrown) != nullptr         ? Blame::input
                        : dynamic_cast<const PluginFailure*>(&thrown) != nullptr ? Blame::plugin
                                                                                 : Blame::neither;
    return {blame, base::diagnostic_of(thrown)};
}

void Fault::raise() const {
    if (blame == Blame::input) throw base::Refused(diagnostic);
    if (blame == Blame::plugin) throw PluginFailure(diagnostic);
    throw base::Failed(diagnostic);
}

void fail_on_unexpected_message() { throw base::Failed(sentences::unexpected_message()); }

std::string frame(std::string bytes, Message::Sort sort) {
    const std::string header = base::written_by([&](Writer& out) {
        out.write(mark);
        out.write(static_cast<std::uint8_t>(sort));
        out.write<std::uint64_t>(bytes.size() - frame_header_size);
    });
    return std::move(bytes.replace(0, frame_header_size, header));
}

void MessageBuffer::append(std::string_view bytes) {
    bytes_.erase(0, std::exchange(taken_, 0));
    bytes_ += bytes;
}

std::optional<Message> MessageBuffer::take() {
    if (bytes_.size() - taken_ < frame_header_size) return std::nullopt;
    Reader in(base::bytes_of(bytes_).subspan(taken_));
    if (in.read<std::uint32_t>() != mark) fail_on_unexpected_message();
    const auto sort = static_cast<Message::Sort>(in.read<std::uint8_t>(0, 1));
    const auto size = static_cast<std::size_t>(in.read<std::uint64_t>());
    if (size > in.remaining()) return std::nullopt;
    taken_ += frame_header_size + size;
    return Message{sort, std::string_view(bytes_).substr(taken_ - size, size)};
}

}  // namespace biotope::host
