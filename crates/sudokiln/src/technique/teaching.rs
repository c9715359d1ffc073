//! The teaching ladder: the order in which hints and explanations try techniques.
