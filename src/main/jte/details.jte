@import io.flipbatch.batch.RunResult
@import io.flipbatch.report.run.GroupTables
@import io.flipbatch.report.run.AttemptTables
@param RunResult part
@param String scope
<%-- The groups, attempts and puzzles of the new inputs or of all inputs. The scope ends each heading, and says which. --%>
@for(GroupTables groups : GroupTables.of(part).stream().toList())
@template.groups(groups = groups, scope = scope)
@endfor
@if(!AttemptTables.ofInputs(part).isEmpty())
<h2>Attempts${scope}</h2>
@template.figures(tables = AttemptTables.ofInputs(part))
@endif
@if(!part.tally().puzzles().isEmpty())
<h2>Puzzles${scope}</h2>
@endif
@for(var puzzle : part.tally().puzzles().entrySet())
@template.puzzle(name = puzzle.getKey(), puzzle = puzzle.getValue())
@endfor
