# WebAssembly with WASI, from Debian's Clang. It has no exceptions, threads or file system library.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(WASI TRUE)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions -mbulk-memory -mnontrapping-fptoint")
# The stack is 64 KB otherwise, and would overflow into the data without a trap.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=8388608,--stack-first")
# At any other level, Clang passes the result through whichever wasm-opt happens to be installed.
string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -O0")
