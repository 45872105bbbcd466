#include "app/worker/jobs.hpp"
#include "core/config/reader.hpp"
#include "core/host/description.hpp"

namespace biotope {

void probe_job(Channel& channel, const Plugin& plugin) { channel.send({"about", to_value(plugin.about())}); }

void describe_job(Channel& channel, const Plugin& plugin) {
    const About& about = plugin.about();
    channel.send({"layout", to_value(plugin.plan(about.default_world, default_params(about.parameters)).layout)});
}

}  // namespace biotope
