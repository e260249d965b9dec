#pragma once

namespace jw::inline audio {

class AudioOutput;
class Soundtrack;
struct Volumes;

} // namespace jw::inline audio
