#pragma once

#include <string>

/// What passes between the module and its JavaScript. js/core/module.d.ts has the other side of each declaration.
#ifdef __wasm__
#define JW_EXPORT(name) extern "C" __attribute__((export_name(#name)))
#define JW_IMPORT(name) extern "C" __attribute__((import_module("host"), import_name(#name)))
#else // Other platforms only compile it, for the linter.
#define JW_EXPORT(name) extern "C"
#define JW_IMPORT(name) extern "C"
#endif

namespace jw::inline web {

/// A text for JavaScript, which is given the address of this. The text must outlive it.
struct HostText {
    HostText(std::string_view text) : bytes(text.data()), size(text.size()) {}
    HostText(const std::string& text) : HostText(std::string_view{text}) {}

    const char* bytes;
    std::size_t size;
};

/// The first of the texts that JavaScript has put in, and that has not been taken yet.
std::string takeText();
/// Gives JavaScript the result of the export that it has called.
void answer(std::string_view text);

} // namespace jw::inline web
