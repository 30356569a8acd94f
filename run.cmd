@echo off
rem Builds what has changed, then plays an example or runs the benchmarks. See run --help.
setlocal
set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%java%" (
  echo Kinora needs a JDK, 17 or later, on the PATH or in JAVA_HOME. 1>&2
  exit /b 1
)
rem java.exe reads its arguments in the system's code page, and short names are plain in every one.
set "root=%~sdp0"
"%java%" -XX:TieredStopAtLevel=1 "-Dkinora.root=%root%." "%root%examples\src\build\Run.java" %*
exit /b %ERRORLEVEL%
