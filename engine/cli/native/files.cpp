#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "cli/host.hpp"
#include "cli/native/posix.hpp"
#include "cli/read_to_end.hpp"

namespace life::host {
namespace {

Failure system_failure(int code = errno) { return bad_input(std::strerror(code)); }

Result<void> write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return system_failure();
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return {};
}

std::optional<struct stat> status_of(const std::string& path) {
  struct stat status = {};
  return ::stat(path.c_str(), &status) == 0 ? std::optional{status} : std::nullopt;
}

// Replacing a link's target keeps the link.
std::string through_links(const std::string& path) {
  std::array<char, PATH_MAX> resolved{};
  return ::realpath(path.c_str(), resolved.data()) != nullptr ? resolved.data() : path;
}

std::string folder_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

Result<void> fill_draft(const Descriptor& draft, std::string_view bytes,
                        const std::optional<struct stat>& replaced) {
  if (auto written = write_all(draft.number(), bytes); !written) return written;
  if (!replaced) return {};
  ::fchmod(draft.number(), replaced->st_mode & 0777U);  // Not every file system has modes.
  if (::fsync(draft.number()) != 0) return system_failure();
  return {};
}

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t most) {
  const Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY));
  struct stat status = {};
  if (!file || ::fstat(file.number(), &status) != 0) return system_failure();
  return read_to_end(status.st_size, most,
                     [&](char* into, std::size_t room) -> Result<std::size_t> {
                       const ssize_t count = ::read(file.number(), into, room);
                       if (count < 0) return system_failure();
                       return count;
                     });
}

Result<void> replace_file(const std::string& path, std::string_view bytes) {
  const auto replaced = status_of(path);
  if (replaced && !S_ISREG(replaced->st_mode)) {  // A device or a pipe.
    const Descriptor file(::open(path.c_str(), O_WRONLY));
    return file ? write_all(file.number(), bytes) : system_failure();
  }
  const std::string target = through_links(path);
  const std::string draft_path = folder_of(target) + ".lifeboat-" + std::to_string(fresh_seed());
  std::signal(SIGXFSZ, SIG_IGN);  // Passing a limit on file size is then an error like any other.
  const SignalsHeld until_the_draft_is_gone;
  const Descriptor draft(::open(draft_path.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666));
  if (!draft) return system_failure();
  Result<void> result = fill_draft(draft, bytes, replaced);
  if (result && ::rename(draft_path.c_str(), target.c_str()) != 0) result = system_failure();
  if (!result) ::unlink(draft_path.c_str());
  return result;
}

Result<void> check_writable(const std::string& path) {
  const auto status = status_of(path);
  if (status && S_ISDIR(status->st_mode)) return system_failure(EISDIR);
  if (status && ::access(path.c_str(), W_OK) != 0) return system_failure();
  if (status && !S_ISREG(status->st_mode)) return {};
  if (::access(folder_of(through_links(path)).c_str(), W_OK) != 0) return system_failure();
  return {};
}

bool is_regular_file(const std::string& path) {
  const auto status = status_of(path);
  return status && S_ISREG(status->st_mode);
}

Result<void> write(Stream stream, std::string_view bytes) {
  return write_all(static_cast<int>(stream), bytes);
}

}  // namespace life::host
