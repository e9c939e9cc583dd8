@echo off
rem Runs LncLink's command line. In a checkout it first builds what is missing.
rem JAVA_OPTS holds options for Java, such as -Xmx8g.
setlocal
set "BUILT=%~dp0"
if not exist "%~dp0pom.xml" goto run
set "BUILT=%~dp0plugin\cli\target\"
if exist "%BUILT%lnclink-cli.jar" goto run
echo Building LncLink. The first build downloads its libraries. 1>&2
pushd "%~dp0"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip -pl plugin/cli -am package 1>&2
set FAILED=%ERRORLEVEL%
popd
if not %FAILED%==0 exit /b %FAILED%

:run
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem Runs last seconds, so the optimising compiler is kept to the hottest code. Both compilers work in
rem small pieces, and without the passes that copy loops.
set "JIT=-XX:Tier4InvocationThreshold=300000 -XX:Tier4MinInvocationThreshold=3000"
set "JIT=%JIT% -XX:Tier4CompileThreshold=400000 -XX:Tier4BackEdgeThreshold=200000 -XX:FreqInlineSize=35"
set "JIT=%JIT% -XX:C1MaxInlineSize=6 -XX:-PartialPeelLoop -XX:-LoopUnswitching -XX:-SplitIfBlocks"
rem Left alone, Java lets garbage fill a third of the heap before it collects any.
set "HEAP=-XX:+UseParallelGC -XX:MaxNewSize=96m -XX:InitialRAMPercentage=2.5"
"%JAVA%" %HEAP% %JIT% %JAVA_OPTS% -jar "%BUILT%lnclink-cli.jar" %*
exit /b %ERRORLEVEL%
