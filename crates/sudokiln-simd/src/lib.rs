//! The classic 9x9 vector kernel of Sudokiln.
