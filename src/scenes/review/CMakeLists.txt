target_sources(pegs_scenes PRIVATE
    choices_page.cpp
    lead_page.cpp
    open_review.cpp
)
