// Messages as bytes, for pipes between programs of one build. Never for files that users keep: the form may change.
//
// The encoding is generated. It takes numbers, enums, strings, paths, Values and Diagnostics; any class that has
// `to_bytes` and `from_bytes`; and plain structs, vectors, maps, pairs, optionals, shared pointers and variants of
// those.
#pragma once

#include <cstring>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <variant>

#include "core/base/diagnostic.hpp"
#include "core/host/members.hpp"

namespace biotope::host {
namespace wire {

/// Each part of a message starts with one of these, and a number: its value, its length or its alternative.
enum class Tag : std::uint8_t { boolean, integer, real, text, numbers, list, record, choice };

template <class Type, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Parameters>
inline constexpr bool is_a<Template<Parameters...>, Template> = true;

/// These are copied in one piece, as frames are large.
template <class Type>
inline constexpr bool is_numbers = false;
template <class Number>
inline constexpr bool is_numbers<std::vector<Number>> = std::is_arithmetic_v<Number> && !std::is_same_v<Number, bool>;

class Encoder {
public:
    std::string bytes;

    void put(bool flag) { head(Tag::boolean, flag ? 1 : 0); }
    void put(double number);
    void put(const std::string& text);
    void put(const std::filesystem::path& path);
    void put(const Value& value);
    void put(const base::Diagnostic& diagnostic);
    void put(const base::Argument& argument);

    template <class Type>
    void put(const Type& item) {
        if constexpr (std::is_integral_v<Type> || std::is_enum_v<Type>) {
            head(Tag::integer, static_cast<std::uint64_t>(item));
        } else if constexpr (is_numbers<Type>) {
            block(Tag::numbers, item.data(), item.size() * sizeof(typename Type::value_type));
        } else if constexpr (is_a<Type, std::vector> || is_a<Type, std::map>) {
            head(Tag::list, item.size());
            for (const auto& element : item) put(element);
        } else if constexpr (is_a<Type, std::pair>) {
            record(item.first, item.second);
        } else if constexpr (is_a<Type, std::optional> || is_a<Type, std::shared_ptr>) {
            head(Tag::choice, item ? 1 : 0);
            if (item) put(*item);
        } else if constexpr (is_a<Type, std::variant>) {
            head(Tag::choice, item.index());
            std::visit([this](const auto& chosen) { this->put(chosen); }, item);
        } else if constexpr (requires { item.to_bytes(); }) {
            put(item.to_bytes());
        } else {
            static_assert(std::is_aggregate_v<Type>, "make it a plain struct, or give it to_bytes and from_bytes");
            with_members(item, [this](const auto&... members) { this->record(members...); });
        }
    }

private:
    void head(Tag tag, std::uint64_t number);
    void block(Tag tag, const void* start, std::size_t size);

    template <class... Members>
    void record(const Members&... members) {
        head(Tag::record, sizeof...(members));
        (put(members), ...);
    }
};

class Decoder {
public:
    explicit Decoder(std::string_view bytes) : rest_(bytes) {}

    void get(bool& flag) { flag = head(Tag::boolean, 1) != 0; }
    void get(double& number);
    void get(std::string& text) { text = block(Tag::text); }
    void get(std::filesystem::path& path);
    void get(Value& value, int depth = 0);
    void get(base::Diagnostic& diagnostic);
    void get(base::Argument& argument);

    template <class Type>
    void get(Type& item) {
        if constexpr (std::is_integral_v<Type> || std::is_enum_v<Type>) {
            const std::uint64_t number = head(Tag::integer);
            item = static_cast<Type>(number);
            require(static_cast<std::uint64_t>(item) == number);
        } else if constexpr (is_numbers<Type>) {
            const std::string_view all = block(Tag::numbers);
            require(all.size() % sizeof(typename Type::value_type) == 0);
            item.resize(all.size() / sizeof(typename Type::value_type));
            if (!all.empty()) std::memcpy(item.data(), all.data(), all.size());
        } else if constexpr (is_a<Type, std::vector>) {
            item.clear();
            for (auto left = head(Tag::list); left > 0; --left) item.push_back(next<typename Type::value_type>());
        } else if constexpr (is_a<Type, std::map>) {
            using Entry = std::pair<typename Type::key_type, typename Type::mapped_type>;
            item.clear();
            for (auto left = head(Tag::list); left > 0; --left) item.insert(item.end(), next<Entry>());
        } else if constexpr (is_a<Type, std::pair>) {
            record(item.first, item.second);
        } else if constexpr (is_a<Type, std::optional>) {
            item.reset();
            if (head(Tag::choice, 1) == 1) item = next<typename Type::value_type>();
        } else if constexpr (is_a<Type, std::shared_ptr>) {
            using Held = std::remove_const_t<typename Type::element_type>;
            item = head(Tag::choice, 1) == 1 ? std::make_shared<Held>(next<Held>()) : nullptr;
        } else if constexpr (is_a<Type, std::variant>) {
            choose(item, head(Tag::choice, std::variant_size_v<Type> - 1));
        } else if constexpr (requires { item.to_bytes(); }) {
            item = Type::from_bytes(block(Tag::text));
        } else {
            with_members(item, [this](auto&... members) { this->record(members...); });
        }
    }

    template <class Type>
    Type next() {
        Type item{};
        get(item);
        return item;
    }

    void require_end() const { require(rest_.empty()); }

private:
    static void require(bool holds);
    std::uint64_t head(Tag tag, std::uint64_t most = UINT64_MAX);
    std::string_view block(Tag tag);

    template <class... Members>
    void record(Members&... members) {
        require(head(Tag::record) == sizeof...(members));
        (get(members), ...);
    }

    template <class... Alternatives>
    void choose(std::variant<Alternatives...>& item, std::uint64_t chosen) {
        std::uint64_t index = 0;
        ((index++ == chosen ? void(item.template emplace<Alternatives>(next<Alternatives>())) : void()), ...);
    }

    std::string_view rest_;
};

}  // namespace wire

/// `room` is how many bytes to leave free in front.
template <class Type>
std::string encode(const Type& message, std::size_t room = 0) {
    wire::Encoder out{std::string(room, '\0')};
    out.put(message);
    return std::move(out.bytes);
}

/// Throws base::Failed if a member is missing, of another type, or left over.
template <class Type>
Type decode(std::string_view bytes) {
    wire::Decoder in(bytes);
    Type message = in.next<Type>();
    in.require_end();
    return message;
}

}  // namespace biotope::host
