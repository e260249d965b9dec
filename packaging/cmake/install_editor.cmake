# The program with its data: the component "editor". Nothing in it names the prefix.
install(TARGETS jumpwright RUNTIME COMPONENT editor)
# These three folders are built into the program. dataPath() looks for the rest in share/jumpwright.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/ DESTINATION share/jumpwright COMPONENT editor
    REGEX "/resources/(icons|art|engines)$" EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/jumpwright/manual COMPONENT editor
    FILES_MATCHING PATTERN "*.md" PATTERN "*.png" PATTERN "*.gif" PATTERN "*.svg")
