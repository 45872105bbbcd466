#include "core/host/progress.hpp"

#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>
#include <fstream>

namespace biotope {

namespace shared = boost::interprocess;

struct Progress::Mapping : shared::mapped_region {
    using mapped_region::mapped_region;
};

Progress::Progress(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "progress";
    if (!std::filesystem::exists(file))
        std::ofstream(file, std::ios::binary) << std::string(sizeof(std::uint64_t), '\0');
    mapping_ =
        std::make_unique<Mapping>(shared::file_mapping(file.string().c_str(), shared::read_write), shared::read_write);
}

Progress::~Progress() = default;

volatile std::uint64_t* Progress::step() const { return static_cast<std::uint64_t*>(mapping_->get_address()); }

}  // namespace biotope
