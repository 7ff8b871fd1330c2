target_sources(pegs_storage PRIVATE
    history.cpp
)
