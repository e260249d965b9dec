#pragma once

namespace jw::inline document {

class Document;
class OpenProject;

} // namespace jw::inline document
