// The private C interface that the Python package loads with ctypes, so that one wheel serves every Python.
//
// A call names an operation, and has its arguments as a JSON object. The reply is a JSON object too, with:
//   progress   a line of text, if the operation goes on: call "wait" until it is gone, or "cancel" and then "wait"
//   error      "refused", "plugin" or "failed", with a `message`
//   warnings   their texts
//   state      what has changed of the client's run
// and what the operation gives. An array is {index, count, type}, and biotope_client_take hands it over.
// No call takes more than about a tenth of a second, so that Python can act on Ctrl-C.
#include <biotope/plugin.h>

#include "app/python/native/client.hpp"
#include "core/base/files.hpp"
#include "core/base/platform.hpp"

using biotope::python::Client;

extern "C" {

BIOTOPE_VISIBLE void biotope_use_programs_in(const char* folder) {
    biotope::base::use_programs_in(biotope::base::path_from(folder));
}

BIOTOPE_VISIBLE Client* biotope_client_new() { return new Client(); }
BIOTOPE_VISIBLE void biotope_client_free(Client* client) { delete client; }

/// The reply is valid until the client's next call.
BIOTOPE_VISIBLE const char* biotope_client_call(Client* client, const char* operation, const char* arguments) {
    return client->call(operation, arguments).c_str();
}

BIOTOPE_VISIBLE Client::Block* biotope_client_take(Client* client, std::size_t index) {
    return new Client::Block(client->take(index));
}
BIOTOPE_VISIBLE void* biotope_block_start(const Client::Block* block) { return block->get(); }
BIOTOPE_VISIBLE void biotope_block_free(Client::Block* block) { delete block; }
}
