@echo off
rem Builds crossword.jar when it is missing or older than its sources, then runs it.
setlocal
set "ROOT=%~dp0"
set "JAR=%ROOT%crossword-cli\target\crossword.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%JAR%" goto build
"%JAVA%" -cp "%JAR%" crossword.cli.UpToDate "%ROOT%." <nul >nul 2>&1
if not errorlevel 1 goto run

:build
echo Building Crossword. This happens once, and again only when its code changes. It may take a minute. 1>&2
rem Maven names each step as it goes, and says nothing else unless it fails.
set "QUIET=-Dorg.slf4j.simpleLogger.defaultLogLevel=error"
set "STEPS=-Dorg.slf4j.simpleLogger.log.org.apache.maven.cli.event.ExecutionEventLogger=info"
call mvn -B "%QUIET%" "%STEPS%" -Dquick -DskipTests -f "%ROOT%pom.xml" package <nul 1>&2
if not errorlevel 1 goto run
echo The build failed. It needs a JDK 17 or newer and Maven 3.8 or newer. 1>&2
exit /b 1

:run
rem These commands are over before Java's optimising compiler would pay.
set "COMPILERS=-XX:+TieredCompilation"
for %%c in (check export play results solve) do if "%~1"=="%%c" set "COMPILERS=-XX:TieredStopAtLevel=1"
:word
if "%~1"=="--effort" set "COMPILERS=-XX:+TieredCompilation"
shift /1
if not "%~1"=="" goto word
rem The program keeps an archive of its classes, with which it starts faster: see ClassArchive.java.
set "ARCHIVE=%ROOT%crossword-cli\target\crossword.jsa"
set "SHARED="
if exist "%ARCHIVE%" set SHARED="-XX:SharedArchiveFile=%ARCHIVE%" -Xlog:cds=off
"%JAVA%" %COMPILERS% %SHARED% "-Dcrossword.archive=%ARCHIVE%" -jar "%JAR%" %*
exit /b %errorlevel%
