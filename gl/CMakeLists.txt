pkg_check_modules(EGL REQUIRED egl) # Only its headers: the library is loaded at run time.
find_program(GLAD_PROGRAM glad REQUIRED)

# The OpenGL loader. Functions come from EGL, so neither libGL nor libX11 is linked.
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
if(NOT EXISTS ${glad_dir}/src/gl.c)
  execute_process(
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=4.6 --extensions GL_ARB_indirect_parameters
            --out-path ${glad_dir} c
    COMMAND_ERROR_IS_FATAL ANY)
endif()
add_library(everstreet_glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(everstreet_glad SYSTEM PUBLIC ${glad_dir}/include)

everstreet_folder(gl)
everstreet_embed(everstreet_gl shader_files shaders/*.glsl shaders/*.comp shaders/*.vert shaders/*.frag shaders/*.h
                 scene/types/pose_layout.h scene/types/camera_model.h scene/types/lens_model.h)
target_compile_definitions(everstreet_gl PRIVATE EGL_NO_X11)
target_link_libraries(everstreet_gl PUBLIC everstreet_scene everstreet_glad PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(everstreet_gl SYSTEM PRIVATE ${EGL_INCLUDE_DIRS})
