#include "app/dispatch.h"

int main(int argc, char** argv)
{
    return nc::dispatch(argc, argv);
}
