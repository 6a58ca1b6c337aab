catfish_library(catfish_game game)
catfish_library(catfish_text text Boost::headers)
catfish_library(catfish_typed typed catfish_game catfish_text)
catfish_library(catfish_os os catfish_text)
