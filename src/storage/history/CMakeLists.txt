target_sources(pegs_storage PRIVATE
    history.cpp
    index.cpp
    statistics.cpp
    summariser.cpp
)
