% Each argument has predicates of its own, and must appear in a clause's body.
head_pred(compose,3).
type(compose,(first,second,result)).
max_vars(3).
max_body(3).

body_pred(first_after,1). type(first_after,(first,)).
body_pred(first_before,1). type(first_before,(first,)).
body_pred(first_contains,1). type(first_contains,(first,)).
body_pred(first_during,1). type(first_during,(first,)).
body_pred(first_equals,1). type(first_equals,(first,)).
body_pred(first_finished_by,1). type(first_finished_by,(first,)).
body_pred(first_finishes,1). type(first_finishes,(first,)).
body_pred(first_meets,1). type(first_meets,(first,)).
body_pred(first_met_by,1). type(first_met_by,(first,)).
body_pred(first_overlapped_by,1). type(first_overlapped_by,(first,)).
body_pred(first_overlaps,1). type(first_overlaps,(first,)).
body_pred(first_started_by,1). type(first_started_by,(first,)).
body_pred(first_starts,1). type(first_starts,(first,)).
body_pred(result_after,1). type(result_after,(result,)).
body_pred(result_before,1). type(result_before,(result,)).
body_pred(result_contains,1). type(result_contains,(result,)).
body_pred(result_during,1). type(result_during,(result,)).
body_pred(result_equals,1). type(result_equals,(result,)).
body_pred(result_finished_by,1). type(result_finished_by,(result,)).
body_pred(result_finishes,1). type(result_finishes,(result,)).
body_pred(result_meets,1). type(result_meets,(result,)).
body_pred(result_met_by,1). type(result_met_by,(result,)).
body_pred(result_overlapped_by,1). type(result_overlapped_by,(result,)).
body_pred(result_overlaps,1). type(result_overlaps,(result,)).
body_pred(result_started_by,1). type(result_started_by,(result,)).
body_pred(result_starts,1). type(result_starts,(result,)).
body_pred(second_after,1). type(second_after,(second,)).
body_pred(second_before,1). type(second_before,(second,)).
body_pred(second_contains,1). type(second_contains,(second,)).
body_pred(second_during,1). type(second_during,(second,)).
body_pred(second_equals,1). type(second_equals,(second,)).
body_pred(second_finished_by,1). type(second_finished_by,(second,)).
body_pred(second_finishes,1). type(second_finishes,(second,)).
body_pred(second_meets,1). type(second_meets,(second,)).
body_pred(second_met_by,1). type(second_met_by,(second,)).
body_pred(second_overlapped_by,1). type(second_overlapped_by,(second,)).
body_pred(second_overlaps,1). type(second_overlaps,(second,)).
body_pred(second_started_by,1). type(second_started_by,(second,)).
body_pred(second_starts,1). type(second_starts,(second,)).
