% Each argument has predicates of its own, and must appear in a clause's body.
head_pred(compose,3).
type(compose,(first,second,result)).
max_vars(3).
max_body(4).

body_pred(same_gender,2). type(same_gender,(second,result)).
body_pred(first_child,1). type(first_child,(first,)).
body_pred(first_grandchild,1). type(first_grandchild,(first,)).
body_pred(first_grandparent,1). type(first_grandparent,(first,)).
body_pred(first_parent,1). type(first_parent,(first,)).
body_pred(first_parent_in_law,1). type(first_parent_in_law,(first,)).
body_pred(first_sibling,1). type(first_sibling,(first,)).
body_pred(first_sibling_in_law,1). type(first_sibling_in_law,(first,)).
body_pred(first_spouse,1). type(first_spouse,(first,)).
body_pred(result_child,1). type(result_child,(result,)).
body_pred(result_grandparent,1). type(result_grandparent,(result,)).
body_pred(result_nephew_or_niece,1). type(result_nephew_or_niece,(result,)).
body_pred(result_parent,1). type(result_parent,(result,)).
body_pred(result_parent_in_law,1). type(result_parent_in_law,(result,)).
body_pred(result_sibling,1). type(result_sibling,(result,)).
body_pred(second_grandchild,1). type(second_grandchild,(second,)).
body_pred(second_parent,1). type(second_parent,(second,)).
body_pred(second_sibling,1). type(second_sibling,(second,)).
