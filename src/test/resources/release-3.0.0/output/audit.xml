<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="flipbatch audit" tests="2" failures="1" errors="0" time="0.000">
  <testcase classname="audit.table" name="a.csv" time="0.000"><failure type="wrong-answer" message="expected 2, but the right answer is -1">a.csv:3:1: error wrong-answer: expected 2, but the right answer is -1
a.csv:4:1: error bad-symbol: start has 'X' at position 2; expected R, G or B
</failure><system-out>a.csv:3:1: warning unsolvable: no moves reach the goal
</system-out></testcase>
  <testcase classname="audit.table" name="deep/b.txt" time="0.000"><system-out>deep/b.txt:2:1: warning already-solved: the start is the goal
</system-out></testcase>
</testsuite>
