<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="mazemill" tests="4" failures="2" errors="1" time="4.500">
<testsuite name="mine" tests="3" failures="1" errors="1" skipped="0" time="4.500">
<testcase name="a.txt" classname="mine" time="1.500"></testcase>
<testcase name="b&amp;\xEF\xBF\xBF.txt" classname="mine" time="1.500"><failure type="wrong" message="part 2: expected none, got no answer">part 2: expected none, got no answer
4
&lt;\x07&gt;</failure></testcase>
<testcase name="c.txt" classname="mine" time="1.500"><error type="crashed" message="exit status: 1: KeyError">exit status: 1: KeyError
  File &quot;a.py&quot;
KeyError</error></testcase>
</testsuite>
<testsuite name="mazemill check" tests="1" failures="1" errors="0" skipped="0" time="0.000">
<testcase name="d.txt" classname="mazemill" time="0.000"><failure type="unreadable" message="no-start: the maze has no S">no-start: the maze has no S</failure></testcase>
</testsuite>
</testsuites>
