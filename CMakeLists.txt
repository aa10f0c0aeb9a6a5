# The core and its JSON bindings: natively for tests, and as wasm through Emscripten.
# scripts/lib/cmake.js holds the configurations that the npm commands use.
cmake_minimum_required(VERSION 3.19)
project(typelens C)

option(TYPELENS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TYPELENS_FUZZ "Build the libFuzzer targets, which need Clang" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_program(NODE node REQUIRED)

if(TYPELENS_SANITIZE)
  add_compile_options(-O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined,float-cast-overflow)
endif()

if(EMSCRIPTEN)
  set(CMAKE_C_FLAGS_DEBUG "-O1 -g2")
  set(CMAKE_C_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
  # Not a link option too: that would ask for an LTO build of libc, which Debian's Emscripten lacks.
  add_compile_options($<$<CONFIG:MinSizeRel>:-flto>)
  # At -Oz emcc turns inlining off, which slows the engine by about 30% and saves almost nothing.
  add_compile_options(-finline-functions)
  # Every browser has had these since 2021. Without bulk memory, the small libc copies one byte at a time.
  add_compile_options(-mbulk-memory -msign-ext -mnontrapping-fptoint)
endif()

# Where there is apt, cJSON comes from the distribution's patched source package. Elsewhere it comes from upstream.
if(NOT FETCHCONTENT_SOURCE_DIR_CJSON)
  execute_process(COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/cjson-folder.js
    OUTPUT_VARIABLE printed OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "[^\n]+$" cjson_folder "${printed}") # the last line, after any news of an install
  set(FETCHCONTENT_SOURCE_DIR_CJSON "${cjson_folder}" CACHE PATH "The folder that holds cJSON.c" FORCE)
endif()

# cJSON is one file. SOURCE_SUBDIR names a folder with no CMakeLists.txt, so that its own build is not added.
include(FetchContent)
FetchContent_Declare(cjson
  GIT_REPOSITORY https://github.com/DaveGamble/cJSON.git
  GIT_TAG c859b25da02955fef659d658b8f324b5cde87be3 # 1.7.19
  SOURCE_SUBDIR library_config)
FetchContent_MakeAvailable(cjson)
add_library(cjson STATIC ${cjson_SOURCE_DIR}/cJSON.c)
target_include_directories(cjson SYSTEM PUBLIC ${cjson_SOURCE_DIR})

# The catalog and the library models. Natively they are all linked in; the wasm gets most of them from its host.
file(GLOB_RECURSE library_inputs CONFIGURE_DEPENDS
  scripts/library/*.js scripts/catalog/*.js scripts/models/*.js
  core/lib/*.py core/catalog/*.json core/catalog/*.def core/catalog/messages/*.h)
file(CONFIGURE OUTPUT library_inputs.txt CONTENT "${library_inputs}") # changes when a model is moved or deleted
if(EMSCRIPTEN)
  set(library_mode --in-parts)
endif()
add_custom_command(OUTPUT directory.h built_in_records.c
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/library/generate.js ${PROJECT_BINARY_DIR} ${library_mode}
  DEPENDS ${library_inputs} ${PROJECT_BINARY_DIR}/library_inputs.txt VERBATIM)

# Functions in a table share one signature, and a table's row leaves out its trailing zeros.
add_compile_options(-Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers)
if(NOT EMSCRIPTEN)
  add_compile_options(-Werror) # A newer compiler's new warning must not stop `npm start`.
endif()

# Linked in this order, the functions that are called most get the shortest numbers, and like code lies together.
foreach(folder core/object core/builtins core/check core/lang/vm core/lang core/explain wasm-bindings core)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.c)
  list(APPEND sources ${found})
endforeach()
list(REMOVE_DUPLICATES sources)
add_library(engine OBJECT ${sources} directory.h built_in_records.c)
target_include_directories(engine PUBLIC core ${PROJECT_BINARY_DIR})
# A step records its place as __FILE__, which must be the same wherever the project is built.
# The second form is what ccache makes of the path.
target_compile_options(engine PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/= -fmacro-prefix-map=../../=)
target_link_libraries(engine PUBLIC cjson m)

if(EMSCRIPTEN)
  add_executable(typelens $<TARGET_OBJECTS:engine>)
  set_target_properties(typelens PROPERTIES OUTPUT_NAME core SUFFIX .wasm)
  target_link_libraries(typelens cjson)
  # Printing is half of a trace's time, so cJSON is built for speed.
  target_compile_options(cjson PRIVATE -O2 -include ${PROJECT_SOURCE_DIR}/wasm-bindings/cjson_config.h)
  # With the stack below the data, an overflow traps instead of overwriting it.
  target_link_options(typelens PRIVATE
    --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2560KB -sMALLOC=none
    -sEXPORTED_FUNCTIONS=_typelens_call,_typelens_request_buffer,_typelens_parts_buffer
    -sERROR_ON_UNDEFINED_SYMBOLS=0 # else emcc looks for typelens_needs_part in its own JavaScript
    -sTOTAL_STACK=262144 -Wl,--stack-first
    -Wl,-mllvm,-inline-threshold=-5 # across files, inline only where the code shrinks
    -sBINARYEN_EXTRA_PASSES=--converge
    -Wl,-O0) # strings stay beside their neighbours in the source, which gzips better than sharing their endings
elseif(TYPELENS_FUZZ)
  add_subdirectory(tests/fuzz)
else()
  add_executable(driver tests/native/driver.c)
  target_link_libraries(driver engine)

  enable_testing()
  file(GLOB tests CONFIGURE_DEPENDS tests/native/*_test.c)
  foreach(test ${tests})
    get_filename_component(name ${test} NAME_WE)
    add_executable(${name} ${test})
    target_link_libraries(${name} engine)
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endif()
