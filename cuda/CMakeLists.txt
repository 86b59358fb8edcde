if(NOT EVERSTREET_HAS_CUDA)
  everstreet_folder(cuda)
  target_link_libraries(everstreet_cuda PUBLIC everstreet_sim)
  return()
endif()

everstreet_folder(cuda EXCLUDE "/absent\\.cpp$")
target_sources(everstreet_cuda PRIVATE driver.cu simulator.cu)
target_link_libraries(everstreet_cuda PUBLIC everstreet_sim PRIVATE CUDA::cudart_static ${CMAKE_DL_LIBS})
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/kept)
set(options
    --fmad=false -Xcompiler=-ffp-contract=off # The same bits as on the CPU.
    --expt-relaxed-constexpr
    -Werror=cross-execution-space-call
    -Xptxas=-warn-spills # An error under the ci preset.
    --keep --keep-dir=${CMAKE_CURRENT_BINARY_DIR}/kept # A test reads the PTX.
    -diag-suppress=20012 # glm marks defaulted functions for the device.
)
target_compile_options(everstreet_cuda PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:${options}>")
