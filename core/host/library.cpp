// Plugin::load, apart from the rest of Plugin because Boost.DLL is slow to compile.
#define BOOST_DLL_USE_STD_FS

#include <boost/dll/shared_library.hpp>

#include "core/base/files.hpp"
#include "core/host/plugin.hpp"

namespace biotope {
namespace {

/// The system's reason, without Boost's preamble and the path of our private copy.
std::string reason_in(std::string message, const fs::path& library) {
    if (const std::size_t start = message.find("dlerror: "); start != std::string::npos) {
        message = message.substr(start + 9, message.rfind("): ") - start - 9);
    }
    const std::string prefix = text_of(library) + ": ";
    return message.starts_with(prefix) ? message.substr(prefix.size()) : message;
}

}  // namespace

Plugin Plugin::load(const fs::path& library) {
    namespace dll = boost::dll;
    const fs::path path = fs::absolute(library);
    const auto loaded = std::make_shared<dll::shared_library>();
    try {
        loaded->load(path, dll::load_mode::rtld_now | dll::load_mode::load_with_altered_search_path);
    } catch (const std::system_error& error) {
        throw PluginFailure("the system cannot load it: " + reason_in(error.what(), path));
    }
    if (!loaded->has("biotope_entry")) throw PluginFailure("it has no entry point `biotope_entry`");
    return Plugin(loaded->get<const biotope_plugin*()>("biotope_entry")(), loaded);
}

}  // namespace biotope
