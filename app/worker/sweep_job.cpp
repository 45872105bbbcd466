#include "app/worker/jobs.hpp"
#include "core/sweep/supervisor.hpp"
#include "core/sweep/trials.hpp"

namespace biotope {

void sweep_job(Channel& channel, const Plugin& plugin) {
    Trials trials(plugin, design_from(channel.receive().body), channel.progress());
    for (;;) {
        const Message request = channel.receive();
        const auto number = static_cast<std::uint64_t>(request.body.integer());
        if (request.type == "run") {
            channel.send(to_message(trials.run(number)));
        } else {
            channel.send(trials.check(number));
            trials.try_start(number);
            channel.send({"started"});
        }
    }
}

void supervise_job(Channel& channel, const Plugin& /*plugin*/) { supervise(channel); }

}  // namespace biotope
