#include <fcntl.h>
#include <sys/stat.h>

#include <memory>

#include "puzzles/io.hpp"
#include "support/file.hpp"

namespace puzzles {

Source Source::file(const std::string& path) {
  const bool standard_input = path == "-";
  const std::string name = standard_input ? "standard input" : path;
  const auto file =
      std::make_shared<Descriptor>(standard_input ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file->is_open() || fstat(file->get(), &status) != 0) fail_errno("open", name, Error::Kind::input);
  if (S_ISDIR(status.st_mode)) refuse("{} is a directory; name a file", name);

  const auto read_some = [file, name](std::span<char> buffer) {
    for (;;) {
      const ssize_t got = ::read(file->get(), buffer.data(), buffer.size());
      if (got >= 0) return static_cast<std::size_t>(got);
      if (errno != EINTR) fail_errno("read", name);
    }
  };
  return {name, read_some, S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) : 0};
}

Source Source::text(std::string_view bytes, std::string name) {
  const auto read_some = [rest = std::make_shared<std::string_view>(bytes)](std::span<char> buffer) {
    const std::size_t got = rest->copy(buffer.data(), buffer.size());
    rest->remove_prefix(got);
    return got;
  };
  return {std::move(name), read_some, bytes.size()};
}

}  // namespace puzzles
