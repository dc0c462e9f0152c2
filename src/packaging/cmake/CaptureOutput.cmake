# cmake -DPROGRAM=path "-DARGUMENTS=a b" -DOUTPUT=file -P CaptureOutput.cmake: redirection without a shell.
separate_arguments(ARGUMENTS)
execute_process(COMMAND "${PROGRAM}" ${ARGUMENTS} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${OUTPUT}" "${text}")
