@echo off
setlocal
rem Keywright writes UTF-8. The console is set to that, and set back afterwards. chcp would swallow piped input.
for /f "tokens=2 delims=:." %%P in ('chcp ^<nul') do set "CODE_PAGE=%%P"
chcp 65001 <nul >nul
"%~dp0..\keywright.exe" %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%
