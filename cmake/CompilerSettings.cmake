set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug or Release" FORCE)
endif()

# A release is built once and not edited, so its files may share the reading of headers.
if(CMAKE_BUILD_TYPE MATCHES "^(Release|MinSizeRel)$" AND NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wsign-conversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 sees overlapping copies in "text" + std::string where there are none (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Where files are joined, g++ takes a coroutine's frame for a class in a header, and objects to its lambdas.
    add_compile_options(-Wno-subobject-linkage)
endif()
if(EMSCRIPTEN)
    # Seeing the whole program, the linker can drop the text program's half of each game.
    add_compile_options(-fwasm-exceptions -flto -fvisibility=hidden -fvirtual-function-elimination)
    # The names of types, and above all of lambdas, would be a fortieth of the download.
    add_compile_options(-fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
    add_link_options(-fwasm-exceptions -fno-rtti)
    set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
endif()
if(PEGS_WERROR)
    add_compile_options(-Werror)
endif()

if(PEGS_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(PEGS_SANITIZE OR PEGS_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15)
        # clang 14 cannot compile coroutines with this check of function pointers (LLVM bug 49689).
        add_compile_options(-fno-sanitize=function)
    endif()
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
