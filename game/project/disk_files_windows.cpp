/// MinGW's std::filesystem knows neither links, shares nor long paths, so this asks Windows itself.

#include "game/project/disk_files.h"

#include <algorithm>
#include <memory>
#include <windows.h>

namespace jw::inline project {
namespace {

constexpr std::wstring_view anyLength = L"\\\\?\\";
constexpr std::wstring_view anyLengthShare = L"\\\\?\\UNC\\";

/// Calls a function that fills a buffer with a path, and gives the room that it needs if that is too small.
template <class Ask> std::wstring pathFrom(const Ask& ask) {
    std::wstring path(ask(nullptr, 0), L'\0');
    const DWORD length = ask(path.data(), static_cast<DWORD>(path.size()));
    path.resize(length < path.size() ? length : 0);
    return path;
}

std::wstring fullPath(const std::string& path) {
    std::wstring wide(path.size(), L'\0');
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, path.data(), static_cast<int>(path.size()),
                                                             wide.data(), static_cast<int>(wide.size()))));
    return pathFrom([&](wchar_t* out, DWORD room) { return GetFullPathNameW(wide.c_str(), room, out, nullptr); });
}

/// In the form that has no limit of 260 characters.
std::wstring nativePath(const std::string& path) {
    const std::wstring full = fullPath(path);
    if (full.starts_with(anyLength) || full.starts_with(L"\\\\.\\"))
        return full;
    return full.starts_with(L"\\\\") ? std::wstring(anyLengthShare) + full.substr(2) : std::wstring(anyLength) + full;
}

std::string portablePath(std::wstring path) {
    if (path.starts_with(anyLengthShare))
        path.replace(0, anyLengthShare.size(), L"\\\\");
    else if (path.starts_with(anyLength))
        path.erase(0, anyLength.size());
    if (path.size() > 1 && path[1] == L':')
        path[0] = static_cast<wchar_t>(towupper(path[0]));
    std::ranges::replace(path, L'\\', L'/');
    std::string text(3 * path.size(), '\0');
    text.resize(
        static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, path.data(), static_cast<int>(path.size()),
                                                     text.data(), static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

using OpenFile = std::unique_ptr<void, decltype(&CloseHandle)>;

/// It may be a folder, and keeps no other program from anything. Null if it cannot be opened.
OpenFile openFile(const std::string& path, DWORD access) {
    HANDLE file = CreateFileW(nativePath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {file == INVALID_HANDLE_VALUE ? nullptr : file, &CloseHandle};
}

std::error_code lastError() { return {static_cast<int>(GetLastError()), std::system_category()}; }

} // namespace

std::uintmax_t DiskFiles::sizeOf(const std::string& path, std::error_code& failure) {
    const OpenFile file = openFile(path, 0);
    BY_HANDLE_FILE_INFORMATION about{};
    if (!file || !GetFileInformationByHandle(file.get(), &about))
        failure = lastError();
    else if (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        failure = std::make_error_code(std::errc::is_a_directory);
    return std::uintmax_t{about.nFileSizeHigh} << 32 | about.nFileSizeLow;
}

std::error_code DiskFiles::fill(std::string& bytes, const std::string& path) {
    const OpenFile file = openFile(path, GENERIC_READ);
    DWORD read = 0;
    if (!file || !ReadFile(file.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &read, nullptr))
        return lastError();
    return read == bytes.size() ? std::error_code() : std::make_error_code(std::errc::io_error);
}

bool DiskFiles::exists(const std::string& path) const {
    return GetFileAttributesW(nativePath(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

bool DiskFiles::isLink(const std::string& path) const {
    const DWORD attributes = GetFileAttributesW(nativePath(path).c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

std::string DiskFiles::realPath(const std::string& path) const {
    if (const OpenFile file = openFile(path, 0)) {
        const std::wstring real =
            pathFrom([&](wchar_t* out, DWORD room) { return GetFinalPathNameByHandleW(file.get(), out, room, 0); });
        return real.empty() ? path : portablePath(real);
    }
    const std::string folder = folderOf(path);
    if (folder.empty() || folder == path)
        return path;
    const std::string real = realPath(folder);
    return real + (real.ends_with('/') ? "" : "/") + fileNameOf(path);
}

std::vector<std::string> DiskFiles::namesIn(const std::string& folder) {
    std::vector<std::string> names;
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(nativePath(folder + "/*").c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE)
        return names;
    do {
        if (const std::wstring name = entry.cFileName; name != L"." && name != L"..")
            names.push_back(portablePath(name));
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return names;
}

std::int64_t DiskFiles::stampOf(const std::string& folder) {
    WIN32_FILE_ATTRIBUTE_DATA about{};
    GetFileAttributesExW(nativePath(folder).c_str(), GetFileExInfoStandard, &about);
    return std::int64_t{about.ftLastWriteTime.dwHighDateTime} << 32 | about.ftLastWriteTime.dwLowDateTime;
}

std::string DiskFiles::absolutePath(const std::string& path) const {
    // Windows would take "nul.jwl" for a device, and drop a dot at the end. Such a name is refused where it is used.
    const std::size_t name = path.find_last_of("/\\") + 1;
    if (name == 0 && path.size() > 1 && path[1] == ':')
        return tidyPath(portablePath(fullPath(path)));
    const std::string folder = portablePath(fullPath(name == 0 ? "." : path.substr(0, name)));
    return tidyPath(folder + '/' + path.substr(name));
}

} // namespace jw::inline project
