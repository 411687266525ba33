/* A compiler for Wine, which has none. It hands its folder and its words to the smoke test, which
   runs MinGW outside Wine, and answers with the status. */

#include <direct.h>
#include <stdio.h>
#include <windows.h>

int main(int count, char **words)
{
    int status;
    FILE *file = fopen("C:\\draft", "wb");
    fprintf(file, "%s\n", _getcwd(NULL, 0));
    for (int index = 1; index < count; index++) fprintf(file, "%s\n", words[index]);
    fclose(file);
    rename("C:\\draft", "C:\\request");
    while (!(file = fopen("C:\\status", "r"))) Sleep(20);
    fscanf(file, "%d", &status);
    fclose(file);
    remove("C:\\status");
    return status;
}
